catches: >
  A selfie with an identity card is demanded in chat, or the applicant must open, lend or sell a bank account.
  It rests on press reports alone.
class: CAUTION
rank: 47
advice: papers

when:
  - {clause: selfie + id_card, unless_nearby: in_app}
  - {phrase: lend + bank}
  - {next: bank + lend}
  - {nearby: open_account + hand_over | send + bank, unless_nearby: for_payroll}
  - {nearby: pass_money + pass_on, given: bank}

sources: [ojk-ktp-selfie, ojk-account-sale]
review_by: 2027-06-30

examples:
  - Lowongan admin, gaji 4 juta. Daftar kirim selfie pegang KTP.
  - Kerja sampingan sewa rekening, gaji 750rb per bulan, minat DM
near_misses:
  - Lowongan kasir di Solo, gaji 2,5 juta. Bawa fotokopi KTP, nanti buka rekening untuk gaji.
