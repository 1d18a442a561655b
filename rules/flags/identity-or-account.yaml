catches: >
  A selfie with an identity card is demanded in chat, or the applicant must open, lend or sell a bank account.
  It rests on press reports alone.
class: CAUTION
rank: 47
advice: papers
topic: online

when:
  - name: selfie-with-a-card
    clause: selfie + id_card
    unless_nearby: in_app
    unless_anywhere: full_ad
    second_opinion: full_ad_at_home
    example: Lowongan admin. Daftar kirim selfie pegang KTP.
    near_miss: Lowongan admin. Bawa fotokopi KTP.
  - name: rent-an-account
    phrase: lend + bank
    second_opinion: true
    example: Kerja sampingan sewa rekening, 750rb per bulan
    near_miss: Lowongan kasir, gaji masuk rekening
  - name: account-for-rent
    next: bank + lend
    second_opinion: true
    example: Kerja gampang, rekening dipinjam seminggu, dapat 1 juta
    near_miss: Kerja gampang, motor dipinjamkan, gaji 3 juta
  - name: open-and-hand-over
    nearby: open_account + hand_over | send + bank
    unless_nearby: for_payroll
    second_opinion: true
    example: Kerjanya buka rekening baru lalu serahkan kartu ATM
    near_miss: Lowongan kasir, nanti buka rekening untuk gaji, serahkan fotokopi buku tabungan
  - name: pass-money-on
    nearby: pass_money + pass_on
    given: bank
    unless_anywhere: full_ad | established
    example: Kerjanya terima transferan di rekening kamu lalu teruskan
    near_miss: Kerjanya terima paket di gudang lalu teruskan

sources: [ojk-ktp-selfie, ojk-account-sale]
review_by: 2027-06-30

examples:
  - Lowongan admin, gaji 4 juta. Daftar kirim selfie pegang KTP.
  - Kerja sampingan sewa rekening, gaji 750rb per bulan, minat DM
near_misses:
  - Lowongan kasir di Solo, gaji 2,5 juta. Bawa fotokopi KTP, nanti buka rekening untuk gaji.
