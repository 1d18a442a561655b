catches: A broker offers money for marrying a foreigner.
class: CAUTION
rank: 12
advice: depart
topic: job

when:
  - name: money-for-a-marriage
    clause: marriage_deal
    second_opinion: true
    example: Dicari gadis yang siap menikah dengan pria Tiongkok, mahar 50 juta
    near_miss: Lowongan kru wedding organizer di Bogor, bantu acara nikah

sources: [kbri-brides, uu21-p1]
review_by: 2027-06-30

examples:
  - Dicari gadis yang siap menikah dengan pria Tiongkok, mahar 50 juta
near_misses:
  - Lowongan kru wedding organizer di Bogor, bantu acara nikah, upah 200rb per hari
