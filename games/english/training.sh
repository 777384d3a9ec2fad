# shellcheck shell=bash
# What tools/make-network does differently for this game.

learn_from_nothing() {
    play 1 none    10000 200 80 25; fit n1.net r1.data --epochs 4
    play 2 n1.net  15000 200 80 25; fit n2.net r2.data r1.data --epochs 5
    play 3 n2.net  25000 250 85 20; fit n3.net r3.data r2.data --from n2.net --epochs 5
    play 4 n3.net  40000 250 90 15; fit n4.net r4.data r3.data --from n3.net --epochs 4 --rate 3000 --score 10
    play 5 n4.net  80000 250 85 15; fit n5.net r5.data r4.data --from n4.net --epochs 3 --rate 3000 --score 20
    play 6 n5.net 120000 300 80 12; fit n6.net r6.data r5.data --from n5.net --epochs 3 --rate 2500 --score 25
    take n6.net
}
