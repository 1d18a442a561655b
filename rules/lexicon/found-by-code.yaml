# Concepts that come from the reader's code, not from a word list.
found_by_code:
  agency: the name of an agency on the register
  at_home: the job is in Indonesia
  bare_sum: a sum of money that the text calls neither a wage, a fee nor a gift
  destination: a foreign place that is the workplace; its value is the country's code
  employers_link: a link to the own site of the big name that is hiring
  fee_sum: a sum of money to be paid
  figure: a number
  foreign_phone: a phone number outside Indonesia
  foreign_place: any place outside Indonesia, workplace or not; its value is the country's code
  full_ad: the text sets out duties or qualifications, as an ad on a job board does
  gift_sum: a sum of money that the recruit or the family receives
  government_link: a link whose host ends in .go.id
  high_wage: a wage worth Rp 6 million a month or more
  hiring_name: a big name that is the one hiring; its value is the kind in employers.csv
  home_place: a place in Indonesia
  hundreds: a number of three digits or more
  imitation_link: a link with a ministry's name in a host that does not end in .go.id
  like_a_fake: the classifier takes the whole text for a fraudulent offer; marks its first word about work
  link: any link
  long_text: the text has over 70 words and phrases
  look_alike_link: an unrelated link whose host borrows the name, or looks made for a day
  low_wage: the best wage that the text offers, if it is well under the legal minimum at the destination
  minor: an applicant's age from 12 to 17; its value is 17 or younger
  organisation: a name; its value is company, training_centre, foreign_company or business
  own_link: a link to a site of its own
  paperless: the text says that no papers are needed at all
  plain_destination: a destination that the text names as the workplace in so many words
  register: what the register says of a name; its value is active, suspended, similar, not_listed or not_covered
  sum: a sum of money
  unrelated_link: a link to a site that is not known as that of the big name that is hiring
  wage_sum: a sum of money that is a wage
