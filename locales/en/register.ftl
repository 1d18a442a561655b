# What the list of licensed agencies says. $name is from the ad, $listed from the list.

listing-active = { $listed } is active on KP2MI's list of agencies as of { $date }.
listing-suspended = { $listed } is shown as suspended on KP2MI's list as of { $date }.
    .more = Such sanctions run for a limited time and can be lifted.
listing-similar = The exact name { $name } is not on KP2MI's list of agencies as of { $date }; a similar one is: { $listed }.
    .more = It may be a typo or another company, so ask for the full name.
listing-not_listed = We did not find { $name } on KP2MI's list of licensed agencies as of { $date }.
    .more = That need not mean it has no licence: the licence may be new, or the name written differently.
listing-not_covered =
    { $kind ->
        [foreign_employer] KP2MI's list of agencies as of { $date } does not cover foreign employers such as { $name }.
        [training_centre] KP2MI's list of agencies as of { $date } does not cover training centres or apprentice senders such as { $name }.
        [crewing] KP2MI's list of agencies as of { $date } does not cover crewing agents with a transport ministry licence, so we have not checked { $name }.
       *[domestic_job] KP2MI's list of agencies as of { $date } is only for work abroad, so it does not cover this job at { $name }.
    }
listing-no_name = We could read no agency name to look for on KP2MI's list as of { $date }.

listing-stale = The list may have changed since.
listing-caveat = Names get copied, and we did not check the sender. Get the office number from KP2MI, never from the ad.
    .brief = The agency's name in this ad may have been copied.
listing-ask = If in doubt about an agency, call { $ministry }.
listing-link = Live list:
    .sanctions = Live sanctions list:
