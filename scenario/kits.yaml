# The standard kits, in the form of a scenario's kits key.
#
# The masses of G1 to G4 and of the four items are Table 1 of Ubink, Aldershoff, Lotens and Woering's
# paper on CHAOS and SCOPE. It gives no other figure: clothing, water, food and classes are assumed, and the shares
# of the vest and plates are calibrated to its study.
standard: {mass: 19.5, clo: 1, permeability: 0.38, pumping: 1, water: 2, food: 100}

# Items, to add to a kit in a list.
helmet: {mass: 2, clo: 0.05, armour: &helmet {class: 2, covers: 0.06, part: head}}
vest: {mass: 5, clo: 0.15, permeability: 0.34, armour: &vest {class: 2, covers: 0.35}}
plates: {mass: 7, clo: 0.05, permeability: 0.32, armour: &plates {class: 4, covers: 0.25}}
pack: {mass: 15, clo: 0.05}

G1: {mass: 7.5, clo: 1, permeability: 0.38, pumping: 1, water: 2, food: 100, armour: [*helmet]}
G2: {like: G1, mass: 12.5, clo: 1.15, permeability: 0.34, pumping: 1, armour: [*helmet, *vest]}
G3: {like: G2, mass: 19.5, clo: 1.2, permeability: 0.32, pumping: 1, armour: [*helmet, *vest, *plates]}
G4: {like: G3, mass: 34.5, clo: 1.25, permeability: 0.32, pumping: 1}

firefighter: {mass: 25, clo: 2.5, permeability: 0.2, pumping: 0}
