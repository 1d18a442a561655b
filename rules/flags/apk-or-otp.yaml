catches: >
  An .apk file to install, or a request for a one-time code, PIN or password. A caution only because no
  government page for it has been found.
class: CAUTION
rank: 5
advice: install

when:
  - {clause: apk_file | app_from_chat, unless_anywhere: established}
  - {clause: secret_code + send, unless: in_app, unless_anywhere: established}
  - {nearby: secret_code + send, given: application | accepted | enrolment, unless_nearby: in_app, unless_anywhere: established}

sources: [ojk-apk, police-jogja-accounts, ojk-otp]
review_by: 2027-06-30

examples:
  - Lamaran Anda diterima. Silakan buka Undangan Interview.apk
  - Lamaran kasir kamu sudah di-acc, tolong kirim kode OTP yang masuk
near_misses:
  - Lowongan mitra driver, download apk di Play Store. Jangan berikan OTP ke siapa pun.
