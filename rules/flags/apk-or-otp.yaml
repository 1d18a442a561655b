catches: >
  An .apk file to install, or a request for a one-time code, PIN or password. A request for what a bank asks to prove
  who you are is only a caution.
class: STOP
rank: 27
advice: install
topic: online

when:
  - name: file-to-install
    clause: apk_file | app_from_chat
    unless: fighting_it | handling | in_app
    unless_anywhere: software_job
    second_opinion: wordy_ad
    example: Lamaran diterima. Buka Undangan Interview.apk
    near_miss: Lowongan mitra driver, download apk di Play Store
  - name: send-the-code
    clause: secret_code + send
    unless: in_app | fighting_it | handling
    unless_anywhere: full_ad
    second_opinion: true
    example: Lamaran sudah di-acc, kirim kode OTP yang masuk
    near_miss: Lamaran sudah di-acc. Jangan berikan OTP ke siapa pun.
  - name: code-for-the-application
    nearby: secret_code + send
    given: application | accepted | enrolment | work | role
    unless_nearby: in_app | not_to_anyone
    unless_anywhere: full_ad | software_job
    second_opinion: true
    example: Untuk daftar nanti ada kode verifikasi. Tolong bacakan ya.
    near_miss: Untuk daftar nanti ada kode verifikasi. Masukkan di aplikasi.
  - name: pass-on-the-code-that-came
    phrase: send + secret_code + just_sent
    unless: in_app | fighting_it | handling | we | clients
    unless_anywhere: software_job
    second_opinion: true
    example: "Lowongan admin. Kualifikasi: min SMA. Untuk verifikasi, kirimkan kode OTP yang masuk ke nomor Anda."
    near_miss: "Lowongan admin. Kualifikasi: min SMA. Saat membuat akun, masukkan kode OTP yang dikirim ke nomor Anda."
softly_when:
  - name: bank-secret
    sentence: bank_secret + send | enrolment
    unless_anywhere: government_scheme | government_link
    example: Lowongan admin. Daftar kirim foto kartu ATM.
    near_miss: Pendaftaran G to G Korea, siapkan NIK dan nama gadis ibu kandung

sources: [police-jogja-accounts, police-telegram-takeover, ojk-apk, ojk-otp]
review_by: 2027-06-30

examples:
  - Lamaran Anda diterima. Silakan buka Undangan Interview.apk
  - Lamaran kasir kamu sudah di-acc, tolong kirim kode OTP yang masuk
soft_examples:
  - Lowongan admin, gaji 4 juta. Daftar dengan mengirim nomor rekening dan nama gadis ibu kandung.
near_misses:
  - Lowongan mitra driver, download apk di Play Store. Jangan berikan OTP ke siapa pun.
