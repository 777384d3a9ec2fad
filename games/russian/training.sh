# shellcheck shell=bash
# What tools/make-network does differently for this game.

improve() {
    play 11 "$1"    200000 400 75 10
    play 12 "$1"    200000 400 75 10
    fit n12.net r11.data r12.data --from "$1" --epochs 3 --rate 2500 --score 20
    play 21 n12.net 215000 500 75 10
    fit n21.net r11.data r12.data r21.data --from "$1" --epochs 4 --rate 3500 --score 20
    play 31 n21.net  59000 500 75 8
    play 32 n21.net 402000 200 78 8
    fit n32.net r32.data r31.data r21.data r11.data r12.data --from n21.net --epochs 6 --rate 3000 --score 25
    play 41 n32.net 407000 250 78 8
    fit n41.net r41.data r32.data r31.data r21.data r11.data --from n32.net --epochs 8 --rate 2000 --score 40
    take n41.net
}
