# What the list of licensed agencies says. $name is from the ad, $listed from the list.

listing-active = { $listed } is active on KP2MI's list of agencies as of { $date }.
listing-outdated = { $listed } was on KP2MI's list of agencies as of { $date }, but that list is too old, so its licence today is an open question.
    .more = Look at the live list before you apply.
listing-suspended = { $listed } is shown as suspended on KP2MI's list as of { $date }.
    .more = Such sanctions run for a limited time and can be lifted.
listing-similar = The exact name { $name } is not on KP2MI's list of agencies as of { $date }; a similar one is: { $listed }.
    .suspended = The name { $name } is very like { $listed }, which is shown as suspended on KP2MI's list as of { $date }.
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

listing-fitting = Names that begin with { $name } on KP2MI's list of agencies as of { $date }:
    .one = • { $listed }
    .suspended = • { $listed } (suspended)
    .others = and { $count } more.
    .next = Which one? Send /pt with its full name. A similar name may be another company.
    .no-chat = Which one? Ask again with its full name. A similar name may be another company.
listing-for-family =
    .suspended = Do not apply through { $listed }: as of { $date }, KP2MI has it suspended.
    .similar = Take care: the agency's name is very like { $listed }, suspended by KP2MI as of { $date }.

listing-stale = The list may have changed since.
listing-caveat = Names get copied, and we did not check the sender. Get the office number from KP2MI, never from the ad.
    .brief = The agency's name in this ad may have been copied.
listing-ask = If in doubt about an agency, call { $ministry }.
listing-link = Live list:
    .sanctions = Live sanctions list:

# Why a new list was not imported, for whoever uploads it.

list-refused =
    .too_large = The file is larger than the limit of { $megabytes } MB, or unpacks to ten times that.
    .too_many_rows = The file has more rows than the limit of { $rows }.
    .not_a_sheet = This is no CSV or XLSX file, or it is damaged or has a password. Save the sheet again as CSV or XLSX.
    .broken_row = The file cannot be read past row { $row }. Look for a quotation mark that is never closed.
    .no_header = There is no header row with a name column ('nama' or 'name') and a 'status' column. Save the sheet as CSV or XLSX, with those headings.
    .two_statuses = There are two status columns, '{ $first }' and '{ $second }', so a sanction could be overlooked. Keep one, with 'Aktif' or 'Sanksi' in each row.
    .no_name = Row { $row } has a status with no name.
    .unknown_status = Row { $row }: the status of '{ $name }' is '{ $status }'. Write 'Aktif' or 'Sanksi', or remove the row if it is no licensed agency.
    .mixed_status = Row { $row }: the status of '{ $name }' is '{ $status }', which can be read in two ways. Write only 'Aktif' or 'Sanksi'.
    .sanction_elsewhere = Row { $row }: the status of '{ $name }' is active, but another column says '{ $remark }'. Write 'Sanksi' as its status, or empty that cell if the sanction is over.
    .unread_sheet = The sheet '{ $sheet }' seems to hold sanctions, but has no name and status columns. Give it those, or move its sanctions to the main list.
    .no_agencies = There are no agencies below the header.
    .wrong_date = The list is dated { $date }, but the day it was copied must lie between { $earliest }, the shipped list's, and today.
