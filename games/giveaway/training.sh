# shellcheck shell=bash
# What tools/make-network does differently for this game.

# The count of material is no guide here, so the first labels are the games' results alone.
learn_from_nothing() {
    play 1 none   20000 200 100 30; fit n1.net r1.data --epochs 5
    play 2 n1.net 30000 200  90 25; fit n2.net r2.data --from n1.net --epochs 6
    play 3 n2.net 50000 300  85 20; fit n3.net r3.data r2.data --from n2.net --epochs 5
    take n3.net
}
