# Concepts made of other concepts, in the pattern language of the rules. Each may use those above it.
meanings:
  # --- Who and where
  address:
    - {phrase: street + figure, unless: sum}
  # Somebody answers for the offer.
  identified:
    - organisation | own_link | own_mail | government_link | job_board_link | government_scheme
  findable:
    - identified | address | in_person | big_name | ministry
  korea_scheme:
    - {clause: korea_hint, given: "destination:KR"}
    - {nearby: korea_queue + korea_hint, unless_anywhere: at_home | full_ad}
  work_abroad:
    - destination
    - {clause: abroad, unless: not_workplace | deals_with | skill | fighting_it, unless_anywhere: full_ad}
    - {phrase: work | hiring | posting | placing | depart + abroad | region, unless: not_workplace | deals_with | skill | formerly}
    - {clause: korea_scheme | skilled_worker | nurse_scheme | holiday_job | other_lawful_visa, unless_anywhere: at_home | full_ad}
    - {clause: visitor_visa | visa_free | work_visa | foreign_phone | foreign_money | compound_zone, unless: handling, unless_anywhere: at_home | address | full_ad}
    - {clause: region, given: dollars | depart | passport, unless: not_workplace | deals_with, unless_anywhere: at_home | full_ad}
    - {phrase: entering + using + tourist, given: later | first | foreign_place, unless_anywhere: at_home | full_ad}
    - {nearby: pilgrim_group + slip_away, given: work}
    - {nearby: foreign_money + wage_sum, unless_anywhere: at_home | address}
    - {clause: passport | no passport | visa | no work_visa | no visa, unless: handling | clients, unless_anywhere: at_home | address | organisation | ministry | full_ad}
    - {clause: passport | no passport | visitor_visa | no work_visa | back_way, given: depart, unless_anywhere: street | tour}
    - {clause: work_visa, given: dollars, unless: handling | clients}
  # Not merely a firm at home that names a country.
  plainly_abroad:
    - plain_destination
    - {clause: work_abroad, given: agency_licence | foreign_money | abroad, unless_anywhere: at_home}
    - {clause: destination, given: going_abroad | dollars | wage_sum | hiring, unless_anywhere: full_ad}
  # Not merely a foreign dish, a passport among the papers to bring, or a reward trip.
  sent_abroad:
    - plain_destination
    - {clause: destination | abroad, given: going_abroad | foreign_money | dollars | offered, unless_anywhere: at_home | address}
    - {clause: korea_scheme | skilled_worker | agency_licence, unless_anywhere: at_home}
  # An ordinary local employer, whose ad may mention gambling or scams in passing.
  established:
    - {clause: organisation, given: address | own_link | own_mail | job_board_link | employee_benefit, unless_anywhere: dollars | foreign_money | going_abroad | work_abroad}
    - {clause: own_link | own_mail, given: address | home_place, unless_anywhere: dollars | foreign_money | work_abroad}
    - {clause: address, given: home_place + organisation | own_link | own_mail | in_person | seeking, unless_anywhere: dollars | foreign_money | work_abroad}
  # Here even plain words may be a duty, a warning or an example, so a STOP asks for a second opinion.
  wordy_ad:
    - full_ad | long_text | established | formal_word | handling
  full_ad_at_home:
    - {clause: full_ad | long_text, given: home_place | duties, unless_anywhere: plain_destination | agency_licence}
  in_a_compound_country:
    - {clause: "destination:KH,MM", unless_anywhere: home_place}
  # With the classifier's word that it is lawful, such an ad gets no warning for an everyday word.
  ordinary_ad:
    - {clause: full_ad | long_text | established | employers_link | government_link, unless_anywhere: in_a_compound_country}
    - {clause: organisation | handling | address, unless_anywhere: work_abroad}
  # A firm or an international body sends its own staff.
  own_posting:
    - {clause: own_staff, given: organisation | big_name | international_body, unless_anywhere: desk_job | gambling}
  # Where a high wage is an ordinary one.
  rich_country:
    - {clause: destination, unless_anywhere: "destination:KH,MM,TH,LA,VN,PH,MY,AE,LK,TL"}

  chat_contact:
    - {clause: chat_app + apply | send | contact | phone | enrolment, unless: desk_job | handling | buyer | clients}
    - {clause: chat_app, unless: desk_job | handling | buyer | clients | figure | role, unless_anywhere: full_ad}

  # --- Borrowed names
  own_channel:
    - employers_link | government_link | job_board_link
    - {clause: employers_mail, unless_anywhere: free_mail | look_alike_mail}
  only_its_own_channel:
    - {clause: own_channel, unless_anywhere: chat_contact | look_alike_mail | unrelated_link | neutral_link | throwaway_link | fee_sum}
  applies_on_the_spot:
    - {clause: in_person, given: address | home_place}
  told_to_tap:
    - {clause: link_word + tap | profile_page | enrolment}
    - {phrase: tap + profile_page | enrolment}
    - press_to_apply
  franchise:
    - {clause: local_outlet, given: address | home_place | in_person, unless_anywhere: near_home | told_to_tap | telegram_number}
  open_to_anyone:
    - any_schooling
    - {nearby: low_schooling + degree}
  says_it_is_free:
    - {clause: enrolment | hiring + waived}
    - no cost | no pay
  mass_hiring:
    - {phrase: seeking | hiring + hundreds + people | role | position, unless: sum}
  lure:
    - near_home | told_to_tap | fanfare | hand_in_details | telegram_number

  # --- Money
  asks_for_money:
    - {phrase: pay + sum, unless: waived | wage | handling}
    - {clause: pay + fee_sum, unless: waived | each | per_task}
    - {clause: fee_sum, unless: waived | each | per_job | per_task | wage}
    - {clause: must + pay | deposit | cost, unless: waived | handling | skill | experience}
    - {clause: pay | deposit + first, unless: handling}
    - {clause: self_paid}
    - {phrase: must | enough + put_in + sum, unless: per_task | each | receives}
    - {phrase: put_in + sum + first | so_that, unless: per_task | each | we | me | family_at_home}
    - {next: set_aside + sum}
    - {phrase: enrolment + first + sum, unless: wage | gets}
  ordinary_cost:
    - course | personal_cost | government_scheme
  wage_paid_in:
    - {phrase: payroll + pay}
  for_payroll:
    - {phrase: so_that + payroll}
  to_be_chosen:
    - {phrase: so_that + accepted | hiring_step}
    - {phrase: so_that + allowed | you | own_name + accepted | hiring_step}
  promised_hire:
    - {phrase: guaranteed + accepted | work}
    - {next: accepted + guaranteed}
    - {phrase: position + is_yours}
    - {clause: selection + a_front}
  # A warung too takes people on with no test, and writes the wage beside it.
  sure_hire:
    - promised_hire
    - {clause: no selection, given: accepted | straight, unless_anywhere: work_abroad}

  # --- Kinds of work
  minding:
    - {phrase: care + dependant}
  minded_child:
    - {phrase: care + underage}
    - {phrase: minding + underage}
  household_work:
    - {clause: household, unless_anywhere: formal_sector}
    - {clause: firm_household}
    - {nearby: minding | chores + private_home, unless_anywhere: institution}
    - {nearby: minding + chores, unless_anywhere: institution}
    - {clause: minding, unless_anywhere: institution | identified}
    - {nearby: driving + private_home, unless_anywhere: institution}
    - {nearby: driving + dependant, unless_anywhere: formal_sector | identified}
  korean_factory:
    - {clause: "destination:KR", given: manual_work, unless_anywhere: welding | vessel | visitor_visa}
  not_gambling:
    - established | video_game | fighting_it
  click_work:
    - clicking
    - {phrase: maybe_clicking + maybe_clicking | clicking | online_content}
  paid_clicks:
    - {nearby: per_task + sum | commission | earn, given: click_work | maybe_clicking | task, unless_anywhere: real_trade}
    - {nearby: click_work + commission | earn | wage_sum | wage, given: task | deposit | easy | side_job | enough | per_task, unless_anywhere: full_ad | real_trade | sale | address | own_mail | employee_benefit}
    - {nearby: task + commission, given: deposit | withdraw | per_task, unless_anywhere: real_trade | gambling | employee_benefit | address}
    - {nearby: task | click_work + deposit, given: refund | withdraw | earn + sum, unless_nearby: handling | clients, unless_anywhere: real_trade | gambling | employee_benefit | address}
    - {clause: click_work, given: asks_for_money | deposit | pay + refund | withdraw | commission | earn | wage, unless_anywhere: real_trade | sale | employee_benefit | address}
    - {nearby: click_work + sum, given: work | wage | commission + asks_for_money | deposit | each | per_task, unless_anywhere: real_trade | employee_benefit | address | own_mail}
    - {sentence: withdraw + put_in | deposit | pay + sum, given: task + wage | commission, unless_anywhere: real_trade | established}
  easy_side_job:
    - {nearby: side_job + easy, given: offered | seeking | hiring | apply}
  only_basics:
    - {phrase: enough + allowed + desk_job}
  marriage_deal:
    - {nearby: marry + foreigner | place, given: bride_price | sum + seeking | offered | apply | bride_price, unless_anywhere: at_home}
    - {nearby: marry + foreigner, given: bride_price | sum + seeking | offered | apply}
    - {nearby: marry + foreigner | destination, given: family_at_home + sum + seeking | offered | apply | receives}

  secret_code:
    - {phrase: figure + code_word, given: just_sent}
    - {clause: code_word + just_sent, unless: ticket | apply}

  # --- Papers and the journey
  passport_kept:
    - {clause: keep + passport}
  clients_passports:
    - {clause: passport + clients, given: established | at_home}
  not_a_hold:
    - oneself | for_processing | copy | clients | possess | to_the_worker | own_locker
  for_visa:
    - {clause: for_processing, unless: finished}
  lawful_entry:
    - {clause: work_visa, unless_nearby: later | convert | arrive | no work_visa}
    - other_lawful_visa
  prior_approval:
    - {clause: entry_approval}
    - {clause: visa | work_visa + before + depart}
    - {phrase: work_visa + already + approved}
  # The family's own word, at the end of a process that took its time.
  visa_in_hand:
    - {clause: work_visa + already, given: relative, unless: later, unless_anywhere: hearsay}
  left_behind:
    - {phrase: going_home + not}
  duration:
    - {next: contract + figure + months}
  signed_at_home:
    - {phrase: contract | sign + before}
    - {clause: contract + before + depart}
    - {clause: sign + here}
    - {phrase: sign + at + home_place}
  signed_there:
    - {clause: sign + afterwards + arrive, unless: before | again}
  lacking_credential:
    - {phrase: not | not_yet + credential}
    - {clause: no_diploma}
  few_days:
    - {next: figure + days}

  # --- Cues for "is this a live offer?"; the classifier weighs them
  headcount:
    - {phrase: seeking + people | role | household | desk_job}
    - {clause: seeking + figure + people | role}
    - {phrase: people | role + seeking, given: wage_sum | wage}
  job_retold:
    - {sentence: offered + minding | chores | work | role | household | hiring | wage | desk_job | big_pay | wage_sum | task}
    - {sentence: offered + destination | abroad, given: wage_sum | wage | work | role}
    - {sentence: hearsay + work | role | household | hiring, given: work_abroad | wage_sum | fee_sum | bribe}
  selection_notice:
    - {nearby: accepted | selection + application | role, given: you | congratulation}
    - {nearby: congratulation + selection}
    - {clause: accepted + work, given: you}
    - selection_call
  invitation:
    - {sentence: apply + work | role | household}
  vacancy:
    - {clause: role, given: wage | wage_sum + apply | contact | organisation | selection | terms}
  job_sheet:
    - {nearby: terms + terms + terms | wage | employee_benefit}
  pitch:
    - {sentence: you + work | depart | wage | passport | role}
    - {clause: through_me}
  asks_advice:
    - {nearby: relative | me + offered | hearsay | depart, given: worry}
  bait:
    - destination:KH,MM,LA,PH,TH
    - visitor_visa | passport_kept | bribe | maybe_bribe | gambling | scamming | sex_work | back_way | falsify | conceal
  news_story:
    - {nearby: news_voice + news_voice | attribution | hindsight}
    - {clause: disowning, unless_anywhere: apply | terms | worry}
  # "Adik ditawari kerja di Kamboja" is a question to us, however much it sounds like gossip.
  offered_to_kin:
    - {sentence: relative | me + offered + work | role | desk_job | household, given: bait | work_abroad | asks_for_money | paid_clicks, unless_anywhere: news_voice | attribution | hindsight | back_then | tour | long_text}
  # A headline passed on with its link, which nobody is weighing.
  shared_article:
    - {clause: neutral_link | own_link, given: hindsight | news_voice | offered, unless_anywhere: contact | worry | apply | offered_to_kin}
  mere_report:
    - {clause: news_story, unless_anywhere: contact | apply | worry}
  # "Tetangga kita ada yang kerja di Kamboja": someone is there already, and nothing is on offer.
  mere_remark:
    - {clause: work_abroad, given: relative | hearsay, unless_anywhere: intends | soon | depart | offered | hiring | seeking | apply | contact | link | lure | worry | wage | sum | big_pay | terms | must | visitor_visa | passport | asks_for_money | go_between | falsify | long_text}
  # Someone is asked to do something about it, or asks whether to.
  call_to_act:
    - {clause: apply | contact | link | lure | may_i_explain | selection_notice | asks_advice | headcount, unless_anywhere: job_seeker}
  # Enough of an offer for a story about it to be given a verdict.
  terms_retold:
    - job_retold | offered | wage_sum | fee_sum | big_pay | headcount | paid_clicks | marriage_deal
    - {clause: hiring, given: role | desk_job | household | terms | apply | link | work_abroad}
    - {clause: work_abroad, given: work | role | desk_job | household + sum | hearsay}
  # Someone reports an offer and nobody is making one.
  retelling:
    - {clause: news_voice | attribution | hindsight | offered, unless_anywhere: apply | contact | in_person}
  # Without one of these, a text is never an offer.
  job_talk:
    - hiring | headcount | job_retold | selection_notice | paid_clicks | marriage_deal | wage | sum | big_pay
    - hiring_name | full_ad | online_job | side_job
    - {clause: work_abroad, given: work | role | desk_job | household | apply | seeking | offered | depart | passport | visitor_visa | work_visa | government_scheme}
    - bribe | maybe_bribe | insider | gambling | scamming | sex_work | terms | officer | fake_persona
    - {nearby: work | role + apply | seeking | offered | commission}
    - {nearby: role + accepted | people | pay}
    - {sentence: role + selection}
    - {nearby: apk_file + selection | work | application}
    - {clause: selection, given: travel_agent}
    - {clause: seeking | role | apply | payroll, given: organisation | own_mail | own_link}
  # In a sentence of the ad itself, not of a warning pasted beside it.
  own_contact:
    - {sentence: contact | account_number, unless: news_voice | warning_voice | attribution | job_seeker}
  own_wage:
    - {sentence: wage_sum, unless: news_voice | warning_voice | attribution | hindsight}
  # However the other cues add up.
  surely_an_offer:
    - {clause: paid_clicks, given: deposit | asks_for_money, unless_anywhere: sale}
    - {clause: role | desk_job, given: wage_sum + bait + terms | offered | apply | hiring | passport_kept, unless_anywhere: back_then | own_news | tour}
  surely_live:
    - {clause: surely_an_offer, given: contact | account_number | apply, unless_anywhere: news_voice | attribution | warning_voice | hindsight}
    - {nearby: contact | account_number + apply | wage_sum | terms | role | send | pay, unless_nearby: news_voice | warning_voice | attribution | job_seeker, given: wage_sum | hiring | headcount + role | work | hiring, unless_anywhere: disowning}
    - {clause: own_contact, given: own_wage + role | work | hiring, unless_anywhere: disowning | hindsight | job_seeker | own_news}

  # --- What the offer leaves no need to ask about
  "states:agency": ["agency_licence | government_scheme"]
  "states:employer": [organisation]
  "states:visa": [work_visa | other_lawful_visa]
  "states:contract": [{sentence: contract + before | shown}, {phrase: contract + already + signing | papers}]
  "states:fees": [no cost | no pay | no deduct, {clause: cost + waived}]
  "states:job": [role]
  "states:pay": [wage_sum]
  "states:address": [address]

# A longer entry hides the words inside it, but for these concepts...
shows_through: [hedge, task, role, work, wage, desk_job, hiring, officer, depart]
# ...unless it is one of these, whose whole point is to hide them.
opaque: [plain, not_to_flee, sham, no_diploma, own_news, job_seeker, cleaning, small_charge, seafarer_papers, work_visa, contract, oneself, self_paid, captive, deduct_from_wages]

# A later message joins an offer only if it brings one of these.
facts: [
  destination, abroad, role, desk_job, household, hiring, headcount, wage_sum, fee_sum, big_pay, passport, visa,
  work_visa, no work_visa, visitor_visa, no visitor_visa, visa_free, contract, no contract, organisation, passport_kept, bribe, maybe_bribe, insider, deposit, deduct,
  advance, gambling, scamming, sex_work, back_way, falsify, minor, underage, secret_code, apk_file, paid_clicks, officer, personal_account,
  compound_zone, no skill, no experience, no selection, cover_tracks, originals, selfie, penalty, travel_agent, depart
]
