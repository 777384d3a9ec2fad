# Draws strength.svg: run `gnuplot strength.gnuplot` in this folder. strength.md has the method.

$ganymede << END
# clock    games  ms a move  score  margin
0.1+0.003  200    4.0        71.8   3.7
0.5+0.01   200    19.3       75.0   3.2
2+0.06     60     90.7       76.7   7.4
END

$kallisto << END
2+0.15     50     153.6      59.0   6.9
12+0.35    37     595.7      66.7   7.9
END

set terminal svg size 640,380 font "sans-serif,13" background "white"
set output "strength.svg"
set logscale x
set xrange [2:1000]
set yrange [50:90]
set xlabel "milliseconds a move"
set ylabel "score against level 9, %"
set grid
set key top right
plot $ganymede using 3:4:5 with yerrorlines linewidth 2 pointtype 7 linecolor "#1f6fb5" title "Ganymede", \
     $kallisto using 3:4:5 with yerrorlines linewidth 2 pointtype 5 linecolor "#c4571b" title "Kallisto 4"
