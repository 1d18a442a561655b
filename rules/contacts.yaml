# Where a family can get help. /bantuan lists them in this order.
# needs:     held, travelling or paid, each with the contact's place in the list for that need.
# countries: where the person must be for the contact to be offered (ISO 3166 codes).
# seen:      when the contact was last seen published; absent if the page has no date.
# confirmed: when you last got through to it. None has been tried: ring each before launch.
# What each is for is worded in locales/*/help.ftl, as contact-<id>. Put numbers in quotes.

- id: kp2mi
  name: KP2MI
  phone: "08001000"
  phone_from_abroad: "+62 21 2924 4800"
  whatsapp: "0811-8080-141"
  needs: {travelling: 1, held: 3, paid: 3}
  sources: [kp2mi-contacts, bp3mi-conflict-2026]
  seen: 2026-09-12

- id: kemlu
  name: Kemlu
  phone: "+62 812 9007 0027"
  url: https://peduliwni.kemlu.go.id/
  needs: {held: 2, travelling: 3}
  sources: [kemlu-hotline, peduli-wni]
  seen: 2024-08-05

- id: police
  name: Polri
  phone: "110"
  needs: {travelling: 2, paid: 2, held: 4}
  sources: [polri-110]
  seen: 2025-10-03

- id: iasc
  name: IASC OJK
  url: https://iasc.ojk.go.id
  needs: {paid: 1}
  sources: [iasc]

- id: sapa
  name: SAPA
  phone: "129"
  whatsapp: "08111 129 129"
  needs: {held: 5}
  sources: [sapa-129]
  seen: 2023-09-21

- id: kbri-phnom-penh
  name: KBRI Phnom Penh
  whatsapp: "+855 12 813 282"
  needs: {held: 1, travelling: 2}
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
  needs: {held: 1, travelling: 2}
  countries: [MM]
  sources: [kbri-yangon-hotline]
  seen: 2025-10-23

- id: kbri-bangkok
  name: KBRI Bangkok
  whatsapp: "+66 92 903 1103"
  needs: {held: 1, travelling: 2}
  countries: [TH]
  sources: [kbri-bangkok-hotline]
  seen: 2025-07-24

- id: kbri-kuala-lumpur
  name: KBRI Kuala Lumpur
  phone: "+60 17-668 8032"
  needs: {held: 1, travelling: 2}
  countries: [MY]
  sources: [kbri-kl-hotline]
  seen: 2024-12-02

- id: kjri-johor-bahru
  name: KJRI Johor Bahru
  whatsapp: "+60 10 528 8040"
  needs: {held: 3, travelling: 4}
  countries: [MY]
  sources: [kjri-johor-hotline]
  seen: 2025-06-24

- id: ojk
  name: OJK
  phone: "157"
  whatsapp: "081 157 157 157"
  needs: {paid: 4}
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
  needs: {travelling: 5}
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
