# What a caseworker has decided about an ad. An honest ad may look just like a fake, so nothing here accuses its sender.

rule-known-fake = a fake offer worded like this one is circulating, so confirm who sent yours
    .name = A fake like this is circulating
    .why = A caseworker found a source that says that an ad with much the same words is a fake. Fakes often copy an honest ad and change only the number to contact, so this says nothing against the company or the sender of yours. Confirm the vacancy through the company's own website.
    .ask = Where can I see this vacancy on the company's own website?

corrected = Correction: a caseworker reviewed this result on { $date }, and withdrew the earlier one ({ $was }). The reason: { $reason }
