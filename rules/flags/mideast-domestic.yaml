catches: >
  Household work for a private employer in one of the 19 countries of the 2015 moratorium. Only a caution for
  the one-channel scheme (SPSK), and for Iran, Pakistan and South Sudan, which one version of the list includes.
class: STOP
rank: 12
advice: depart

when:
  - clause: household_work
    given: destination:DZ,SA,BH,IQ,KW,LB,LY,MA,MR,EG,OM,PS,QA,SD,SY,TN,AE,YE,JO,MIDEAST
    unless_anywhere: destination:HK,TW,SG,MY,BN,MO
  # In a list of jobs for several countries, the two must belong together.
  - sentence: household_work + destination:DZ,SA,BH,IQ,KW,LB,LY,MA,MR,EG,OM,PS,QA,SD,SY,TN,AE,YE,JO,MIDEAST
softened_by: one_channel
softly_when:
  - {clause: household_work, given: "destination:IR,PK,SS"}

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
