catches: >
  Household work for a private employer in one of the 19 countries of the 2015 moratorium. Only a caution for
  the one-channel scheme (SPSK), and for Iran, Pakistan and South Sudan, which one version of the list includes.
class: STOP
rank: 12
advice: depart
topic: destination

when:
  - name: housemaid
    clause: firm_household
    given: plain_destination:DZ,SA,BH,IQ,KW,LB,LY,MA,MR,EG,OM,PS,QA,SD,SY,TN,AE,YE,JO,MIDEAST
    unless_anywhere: destination:HK,TW,SG,MY,BN,MO
    second_opinion: wordy_ad
    example: Dibutuhkan ART Saudi, gaji 1500 riyal
    near_miss: Dibutuhkan perawat rumah sakit di Saudi, gaji 4500 riyal
  - name: work-in-a-home
    clause: household_work
    given: destination:DZ,SA,BH,IQ,KW,LB,LY,MA,MR,EG,OM,PS,QA,SD,SY,TN,AE,YE,JO,MIDEAST
    unless_anywhere: destination:HK,TW,SG,MY,BN,MO
    second_opinion: full_ad | identified | formal_sector
    example: Butuh wanita untuk jaga nenek dan masak di rumah majikan di Kuwait
    near_miss: Butuh juru masak hotel di Kuwait, gaji 150 dinar
  - name: one-of-several-countries
    sentence: household_work + destination:DZ,SA,BH,IQ,KW,LB,LY,MA,MR,EG,OM,PS,QA,SD,SY,TN,AE,YE,JO,MIDEAST
    second_opinion: full_ad | identified | formal_sector
    example: "Job ready: pabrik Taiwan. ART Oman. Kilang Malaysia."
    near_miss: "Job ready: ART Taiwan. Barista Oman. Kilang Malaysia."
softened_by: one_channel
softly_when:
  - name: country-of-the-longer-list
    clause: household_work
    given: destination:IR,PK,SS
    example: Dicari ART untuk keluarga di Pakistan, gaji 400 dolar
    near_miss: Dicari teknisi untuk pabrik di Pakistan, gaji 900 dolar

sources: [kepmen260-kemlu, kepmen260-bojonegoro, uu18-p32, kepmen260-nineteen, moratorium-2026, moratorium-formal-open, spsk-2019]
review_by: 2027-03-31

examples:
  - Dibuka proses ART Saudi, gaji 1500 riyal
  - Bibi ditawari kerja jaga nenek dan masak di rumah orang Kuwait
soft_examples:
  - Lowongan PRT Arab Saudi lewat SPSK, dikontrak syarikah, gaji 1500 riyal
near_misses:
  - Lowongan perawat rumah sakit di Arab Saudi, merawat pasien lansia, gaji SAR 4.500
  - Job ART Hong Kong, gaji HKD 5.100, eks Saudi silakan daftar
  - Lowongan barista hotel di Doha, bukan ART. Gaji QAR 2.300
