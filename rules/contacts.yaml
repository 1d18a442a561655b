# Where a family can get help. /bantuan lists them in this order.
# needs:     the contact's place in the list for each need that it serves. held, travelling and
#            paid stand for the finer needs of their kind too (docs/answers.md).
# countries: where the person must be for the contact to be offered (ISO 3166 codes).
# seen:      when the contact was last seen published: the 1st if only the month is known, and
#            absent if the page has no date.
# confirmed: when you last got through to it. None has been tried: ring each before launch.
# What each is for is worded in locales/*/help.ftl, as contact-<id>. Put numbers in quotes.

- id: kp2mi
  name: KP2MI
  phone: "08001000"
  phone_from_abroad: "+62 21 2924 4800"
  whatsapp: "0811-8080-141"
  needs: {leaving: 1, travelling: 3, held: 3, paid: 3}
  sources: [kp2mi-contacts, bp3mi-conflict-2026]
  seen: 2026-09-12

- id: kemlu
  name: Kemlu
  phone: "+62 812 9007 0027"
  url: https://peduliwni.kemlu.go.id/
  needs: {held: 2, travelling: 2, leaving: 3, threatened: 4}
  sources: [kemlu-hotline, peduli-wni]
  seen: 2024-08-05

- id: police
  name: Polri
  phone: "110"
  needs: {leaving: 1, travelling: 4, paid: 2, held: 4, cry: 1, despair: 1, threatened: 1, documents: 1, dead: 9, unpaid: 9}
  sources: [polri-110]
  seen: 2025-10-03

- id: iasc
  name: IASC OJK
  url: https://iasc.ojk.go.id
  needs: {paid: 1, documents: 4}
  sources: [iasc]

- id: sapa
  name: SAPA
  phone: "129"
  whatsapp: "08111 129 129"
  needs: {held: 5, despair: 2, threatened: 2, leaving: 4, dead: 9, unpaid: 9}
  sources: [sapa-129]
  seen: 2023-09-21

- id: kbri-phnom-penh
  name: KBRI Phnom Penh
  whatsapp: "+855 12 813 282"
  needs: &mission {held: 1, travelling: 1, leaving: 4}
  countries: [KH]
  sources: [kbri-phnom-penh-hotline]
  seen: 2025-12-08

- id: kbri-phnom-penh-consular
  name: KBRI Phnom Penh
  whatsapp: "+855 61 844 661"
  needs: {held: 6}
  countries: [KH]
  sources: [kbri-phnom-penh-hotline]
  seen: 2025-12-08

# Known from one weak source only.
- id: kbri-yangon
  name: KBRI Yangon
  phone: "+95 9 503 7055"
  needs: *mission
  countries: [MM]
  sources: [kbri-yangon-hotline]
  seen: 2025-10-23

- id: kbri-bangkok
  name: KBRI Bangkok
  whatsapp: "+66 92 903 1103"
  needs: *mission
  countries: [TH]
  sources: [kbri-bangkok-hotline]
  seen: 2025-07-24

- id: kbri-kuala-lumpur
  name: KBRI Kuala Lumpur
  phone: "+60 17-668 8032"
  needs: *mission
  countries: [MY]
  sources: [kbri-kl-hotline]
  seen: 2024-12-02

- id: kjri-johor-bahru
  name: KJRI Johor Bahru
  whatsapp: "+60 10 528 8040"
  needs: {held: 3, travelling: 3, leaving: 5}
  countries: [MY]
  sources: [kjri-johor-hotline]
  seen: 2025-06-24

- id: kbri-riyadh
  name: KBRI Riyadh
  phone: "+966 56 917 3990"
  second_phone: "+966 56 909 4526"
  needs: *mission
  countries: [SA]
  sources: [kbri-riyadh-hotline]
  seen: 2020-03-11

- id: kjri-jeddah
  name: KJRI Jeddah
  phone: "+966 50 360 9667"
  needs: *mission
  countries: [SA]
  sources: [kjri-jeddah-hotline]
  seen: 2020-11-12

- id: kbri-abu-dhabi
  name: KBRI Abu Dhabi
  phone: "+971 56 615 6259"
  needs: *mission
  countries: [AE]
  sources: [kbri-abu-dhabi-hotline]
  seen: 2026-03-01

- id: kjri-dubai
  name: KJRI Dubai
  phone: "+971 56 332 2611"
  second_phone: "+971 56 417 0333"
  needs: *mission
  countries: [AE]
  sources: [kjri-dubai-hotline]
  seen: 2024-04-17

- id: kdei-taipei
  name: KDEI Taipei
  phone: "+886 901 132 000"
  needs: *mission
  countries: [TW]
  sources: [kdei-taipei-hotline]
  seen: 2024-04-04

- id: kjri-hong-kong
  name: KJRI Hong Kong
  phone: "+852 5242 2240"
  second_phone: "+852 6773 0466"
  needs: *mission
  countries: [HK, MO]
  sources: [kjri-hong-kong-hotline]
  seen: 2025-11-27

- id: kbri-singapore
  name: KBRI Singapura
  phone: "+65 9295 3964"
  needs: *mission
  countries: [SG]
  sources: [kbri-singapore-hotline]
  seen: 2020-03-22

- id: kbri-tokyo
  name: KBRI Tokyo
  phone: "+81 80 3506 8612"
  second_phone: "+81 80 4940 7419"
  needs: *mission
  countries: [JP]
  sources: [kbri-tokyo-hotline]
  seen: 2025-12-09

- id: kjri-osaka
  name: KJRI Osaka
  phone: "+81 80 3113 1003"
  needs: *mission
  countries: [JP]
  sources: [kjri-osaka-hotline]
  seen: 2025-12-09

- id: kbri-seoul
  name: KBRI Seoul
  phone: "+82 10 5394 2546"
  needs: *mission
  countries: [KR]
  sources: [kbri-seoul-hotline]
  seen: 2024-12-01

- id: kbri-kuwait
  name: KBRI Kuwait City
  phone: "+965 9720 6060"
  needs: *mission
  countries: [KW]
  sources: [kbri-kuwait-hotline]
  seen: 2020-01-08

- id: kbri-doha
  name: KBRI Doha
  phone: "+974 3332 2875"
  needs: *mission
  countries: [QA]
  sources: [kbri-doha-hotline]
  seen: 2020-01-08

- id: kbri-muscat
  name: KBRI Muscat
  phone: "+968 9600 0210"
  needs: *mission
  countries: [OM]
  sources: [kbri-muscat-hotline]
  seen: 2024-07-16

- id: kbri-manama
  name: KBRI Manama
  phone: "+973 3879 1650"
  needs: *mission
  countries: [BH]
  sources: [kbri-manama-hotline]
  seen: 2020-03-01

- id: kbri-amman
  name: KBRI Amman
  phone: "+962 77 915 0407"
  needs: *mission
  countries: [JO]
  sources: [kbri-amman-hotline]
  seen: 2024-04-15

- id: kbri-damascus
  name: KBRI Damaskus
  phone: "+963 954 444 810"
  needs: *mission
  countries: [SY]
  sources: [kbri-damascus-hotline]
  seen: 2025-01-14

- id: kbri-tripoli
  name: KBRI Tripoli
  phone: "+218 94 481 5608"
  needs: *mission
  countries: [LY]
  sources: [kbri-tripoli-hotline]
  seen: 2025-05-01

- id: kbri-ankara
  name: KBRI Ankara
  phone: "+90 532 135 22 98"
  needs: *mission
  countries: [TR]
  sources: [kbri-ankara-hotline]
  seen: 2025-08-11

- id: kjri-istanbul
  name: KJRI Istanbul
  phone: "+90 534 453 56 11"
  needs: *mission
  countries: [TR]
  sources: [kjri-istanbul-hotline]
  seen: 2025-08-11

- id: kbri-warsaw
  name: KBRI Warsawa
  whatsapp: "+48 728 239 137"
  needs: *mission
  countries: [PL]
  sources: [kbri-warsaw-hotline]
  seen: 2022-11-16

# The host countries' own labour lines.
- id: tw-labour
  name: Kemenaker Taiwan
  phone: "1955"
  needs: {held: 3, unpaid: 2, dead: 9, missing: 9}
  countries: [TW]
  sources: [tw-labour-hotline]
  seen: 2019-10-17

- id: hk-labour
  name: Labour Department Hong Kong
  phone: "2157 9537"
  needs: {held: 6, unpaid: 3, dead: 9, missing: 9}
  countries: [HK]
  sources: [hk-labour-hotline]
  seen: 2018-12-19

- id: jp-otit
  name: OTIT
  phone: "0120-250-192"
  needs: {held: 6, unpaid: 3, dead: 9, missing: 9}
  countries: [JP]
  sources: [jp-otit-hotline]

- id: ojk
  name: OJK
  phone: "157"
  whatsapp: "081 157 157 157"
  needs: {paid: 4, hacked: 2, documents: 2}
  sources: [ojk-157]
  seen: 2025-03-23

- id: cekrekening
  name: CekRekening
  url: https://cekrekening.id/
  needs: {paid: 5}
  sources: [cekrekening]

- id: aduannomor
  name: AduanNomor
  url: https://aduannomor.id
  needs: {paid: 6}
  sources: [aduannomor]

- id: bp3mi
  name: BP3MI
  url: https://aim.bp2mi.go.id/profil/bp3mi
  needs: {travelling: 5, dead: 4, unpaid: 5, missing: 5}
  sources: [bp3mi-directory]
  seen: 2026-09-12

- id: register
  name: SISKOP2MI
  url: https://siskop2mi.bp2mi.go.id/profil/lembaga/list_lembaga/p3mi
  sources: [siskop2mi-p3mi]
  seen: 2026-10-17

- id: sanctions
  name: SISKOP2MI
  url: https://siskop2mi.bp2mi.go.id/profil/lembaga/list_lembaga/p3mi_sanksi
  sources: [siskop2mi-sanctions]

- id: vacancies
  name: SISKOP2MI
  url: https://siskop2mi.bp2mi.go.id/lowongan/list
  sources: [siskop2mi-vacancies]
  seen: 2025-04-23

- id: sbmi
  name: SBMI
  phone: "+62 811-8626-776"
  email: sekretariat@sbmi.or.id
  needs: {held: 7, travelling: 6}
  sources: [sbmi]
  seen: 2026-09-12

- id: migrant-care
  name: Migrant CARE
  phone: "+62 21 27808211"
  needs: {held: 8, travelling: 7}
  sources: [migrant-care]
  seen: 2026-09-12
