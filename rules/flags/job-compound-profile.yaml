catches: A customer-service, admin, chat, IT or marketing job abroad with no identifiable employer or product.
class: CAUTION
rank: 25
advice: verify
topic: job
overseas_only: true

when:
  - name: desk-job-abroad
    clause: desk_job
    unless: apply | contact | enrolment
    unless_anywhere: register:active,similar | own_link | own_mail | job_board_link | government_link | government_scheme | manual_work | full_ad
    second_opinion: full_ad_at_home
    example: Loker CS online di Sri Lanka, gaji 12 juta
    near_miss: Lowongan CS (cleaning service) hotel di Malaysia
  - name: desk-job-in-a-full-ad
    clause: desk_job
    given: full_ad
    unless_anywhere: register:active,similar | own_link | own_mail | job_board_link | government_link | government_scheme | manual_work
    second_opinion: true
    example: "Loker CS, penempatan Sri Lanka. Jobdesk: balas chat member."
    near_miss: "Loker CS, penempatan Bandung. Jobdesk: balas chat pembeli."

sources: [kp2mi-cover-jobs, polri-pay, kbri-golden-triangle, kemlu-open-scammer-ads]
review_by: 2027-06-30

examples:
  - Loker CS online di Sri Lanka, syarat bisa mengetik, gaji 12 juta
near_misses:
  - Loker admin live chat di Bandung, ketik cepat, gaji 3,5 juta
  - Lowongan CS (cleaning service) hotel di Malaysia, gaji RM1.700
