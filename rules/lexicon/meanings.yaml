# Concepts that come from the reader's code, not from a word list.
found_by_code:
  agency: the name of an agency on the register
  at_home: the job is in Indonesia
  destination: a foreign place that is the workplace; its value is the country's code
  fee_sum: a sum of money to be paid
  figure: a number
  foreign_phone: a phone number outside Indonesia
  government_link: a link whose host ends in .go.id
  high_wage: a wage worth Rp 6 million a month or more
  imitation_link: a link with a ministry's name in a host that does not end in .go.id
  link: any link
  minor: an applicant's age from 12 to 17
  organisation: a name; its value is company, training_centre, foreign_company or business
  own_link: a link to a site of its own
  register: what the register says of a name; its value is active, suspended, similar, not_listed or not_covered
  sum: a sum of money
  unrelated_link: a link whose host has nothing to do with the state body or big brand that the text names
  wage_sum: a sum of money that is a wage

# Concepts made of other concepts, in the pattern language of the rules. Each may use those above it.
meanings:
  minding:
    - {phrase: care + dependant}
  identified:
    - organisation | own_link | own_mail | government_link | job_board_link | government_scheme
  work_abroad:
    - destination
    - {clause: abroad, unless: not_workplace | deals_with | skill}
    - {clause: korea_scheme | skilled_worker | nurse_scheme | holiday_job | other_lawful_visa, unless_anywhere: at_home}
    - {clause: visitor_visa | visa_free | work_visa | foreign_phone | foreign_money | compound_zone, unless_anywhere: at_home | street}
    - {clause: passport | no passport | visa | no work_visa | no visa, unless_anywhere: at_home | street | organisation | ministry}
    - {clause: passport | no passport | visitor_visa | no work_visa | back_way, given: depart, unless_anywhere: street | tour}
  own_posting:
    - {clause: own_staff, given: organisation | big_name | international_body, unless_anywhere: desk_job | gambling}
  rich_country:
    - {clause: destination, unless_anywhere: "destination:KH,MM,TH,LA,VN,PH,MY,AE,LK,TL"}
  household_work:
    - {clause: household, unless_anywhere: formal_sector}
    - {clause: firm_household}
    - {nearby: minding | chores + private_home, unless_anywhere: institution}
    - {nearby: minding + chores, unless_anywhere: institution}
    - {clause: minding, unless_anywhere: institution | identified}
    - {nearby: driving + private_home, unless_anywhere: institution}
  for_visa:
    - {clause: for_processing, unless: finished}
  lawful_entry:
    - {clause: work_visa, unless_nearby: later | convert | arrive | no work_visa}
    - other_lawful_visa
  prior_approval:
    - {clause: entry_approval}
    - {clause: visa | work_visa + before + depart}
  signed_at_home:
    - {clause: contract | sign + before}
    - {phrase: "sign + at + place:ID"}
  duration:
    - {next: contract + figure + months}
  few_days:
    - {next: figure + days}
  korean_factory:
    - {clause: manual_work, given: "destination:KR", unless_anywhere: welding | vessel | visitor_visa}
  lacking_credential:
    - {phrase: not | not_yet + credential}
  only_basics:
    - {phrase: enough + allowed + desk_job}
  easy_side_job:
    - {nearby: side_job + easy, given: offered | seeking | hiring | apply}
  sure_hire:
    - {phrase: guaranteed + accepted | work}
    - {next: accepted + guaranteed}
    - {clause: selection + a_front}
    - {clause: no selection, given: accepted | straight, unless_anywhere: work_abroad}
  headcount:
    - {phrase: seeking + people | role | household | desk_job}
    - {clause: seeking + figure + people | role}
    - {phrase: people | role + seeking, given: wage_sum | wage}
  job_retold:
    - {sentence: offered + work | role | household | hiring | wage | desk_job | big_pay | wage_sum | task}
    - {sentence: offered + destination | abroad, given: wage_sum | wage | work | role}
    - {sentence: hearsay + work | role | household | hiring, given: work_abroad | wage_sum | fee_sum | bribe}
  selection_notice:
    - {nearby: accepted | selection + application | role, given: you | congratulation}
    - {nearby: congratulation + selection}
    - {clause: accepted + work, given: you}
  paid_clicks:
    - {nearby: clicking + per_task | commission | earn | wage_sum | wage, unless_anywhere: real_trade | sale}
    - {nearby: task + commission, given: deposit | withdraw | per_task, unless_anywhere: real_trade}
    - {nearby: task + deposit, given: refund | withdraw | earn, unless_anywhere: real_trade}
    - {nearby: per_task + sum, given: clicking | task, unless_anywhere: real_trade}
  marriage_deal:
    - {nearby: marry + foreigner | place, given: bride_price | sum + seeking | offered | apply | bride_price, unless_anywhere: at_home}
    - {nearby: marry + foreigner, given: bride_price | sum + seeking | offered | apply}
  invitation:
    - {sentence: apply + work | role | household}
  asks_for_money:
    - {clause: pay + sum, unless: waived | wage}
    - {clause: fee_sum, unless: waived}
    - {clause: must + pay | deposit | cost, unless: waived}
    - {clause: pay | deposit + first}
    - {clause: self_paid}
  in_papers_of:
    - {clause: keep + passport}
  findable:
    - identified | street | in_person | big_name | ministry

  "states:agency": ["agency_licence | government_scheme"]
  "states:employer": [organisation]
  "states:visa": [work_visa | other_lawful_visa]
  "states:contract": [{sentence: contract + before}]
  "states:fees": [no cost | no pay | no deduct, {clause: cost + waived}]
  "states:job": [role]
  "states:pay": [wage_sum]
  "states:address": [street]

  "need:held":
    - {clause: captive, given: relative | me | worry, unless_anywhere: apply | hiring | offered}
    - {clause: captive, given: relative | me + is_there | worry}
    - {nearby: is_there + in_papers_of, given: relative | me | worry, unless_anywhere: apply | hiring | later}
  "need:travelling":
    - {clause: on_the_way, given: relative | me + work_abroad | worry, unless_anywhere: apply | hiring | tour | own_news}
    - {phrase: "is_there + destination:KH,MM,LA", given: relative | me, unless_anywhere: apply | hiring | tour | tourist | offered}
  "need:paid":
    - {phrase: already + pay | deposit, unless_anywhere: apply | hiring | payroll}
    - {phrase: too_late + pay | deposit | send, unless_anywhere: apply}
    - {clause: has_paid, given: me | relative, unless_anywhere: apply | hiring | waived | terms}
  alarm:
    - {clause: "need:held", given: work_abroad | employer + work | work_abroad | passport}
    - {clause: "need:travelling", given: "destination:KH,MM,LA | visitor_visa | go_between | back_way + work | role | worry"}
    - {clause: "need:paid", given: work | hiring | go_between | task | selection | role | work_abroad + vanished | too_late | worry | has_paid}

# A later message joins an offer only if it brings one of these.
facts: [
  destination, abroad, role, desk_job, household, hiring, headcount, wage_sum, fee_sum, big_pay, passport, visa,
  work_visa, no work_visa, visitor_visa, visa_free, contract, no contract, organisation, in_papers_of, bribe, insider, deposit, deduct,
  advance, gambling, scamming, sex_work, back_way, falsify, minor, underage, secret_code, apk_file, paid_clicks, officer, personal_account,
  compound_zone, no skill, no experience, no selection, cover_tracks, originals, selfie, penalty, travel_agent, depart
]

# Two yes-or-no questions. The answer is yes when the cues that are present add up to one.
cues:
  # Does the text make or describe a job offer?
  offer:
    hiring: 0.7
    headcount: 0.6
    job_retold: 1.0
    selection_notice: 1.0
    paid_clicks: 1.0
    marriage_deal: 1.0
    invitation: 0.3
    role: 0.25
    work: 0.2
    wage: 0.15
    wage_sum: 0.3
    big_pay: 0.2
    apply: 0.25
    contact: 0.1
    terms: 0.25
    work_abroad: 0.15
    destination: 0.1
    workplace: 0.1
    desk_job: 0.15
    household: 0.1
    organisation: 0.1
    work_visa: 0.3
    no work_visa: 0.3
    visitor_visa: 0.35
    no experience: 0.3
    no skill: 0.3
    no contract: 0.3
    age: 0.15
    selection: 0.15
    agency_licence: 0.2
    government_scheme: 0.4
    korea_scheme: 0.3
    skilled_worker: 0.4
    gambling: 0.2
    bribe: 0.4
    insider: 0.2
    back_way: 0.3
    sex_work: 0.3
    scamming: 0.2
    guaranteed: 0.1
    job_seeker: -0.8
    own_news: -0.5
    tour: -0.7
    sale: -0.45
    scholarship: -0.5
  # Is it news, a warning or a look back, on which the bot does not volunteer?
  report:
    news_voice: 0.8
    attribution: 0.55
    warning_voice: 0.6
    beware: 0.4
    hindsight: 0.55
    apply: -0.45
    contact: -0.45
    worry: -0.35
    terms: -0.2
    headcount: -0.45
    selection_notice: -0.5
    we: -0.1
