order-occupy = Occupy
rome-refusal-nothing_to_occupy = { $unit } stands on its own or an ally's land: there is nothing to take in { $province }.
concern-occupy = { $province } is not taken yet: { $unit } can occupy it
