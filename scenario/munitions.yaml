# The standard munitions, in the form of a scenario's munitions key. Their figures are assumed.
# frag takes its figures from the parameters grenade.*, and mortar from mortar.*.
frag: {fragments: true, lethal: true}
stun: {fragments: false, lethal: false, radius: 5, suppression: 1}
concussion: {fragments: false, lethal: true, radius: 4, suppression: 0.8}
mortar: {fragments: true, lethal: true}
