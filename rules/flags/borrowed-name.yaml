catches: A state firm or a big brand recruiting through free e-mail or a link that is not its own.
class: CAUTION
rank: 46
advice: verify

when:
  - {clause: free_mail | throwaway_link | unrelated_link, given: big_name | ministry, unless_anywhere: government_link | address | in_person}

sources: [polri-identity, kemnaker-fake-ad-signs]
review_by: 2027-06-30

examples:
  - Lowongan PT Pertamina, gaji 9 juta. Kirim CV ke rekrutmen.pusat555@gmail.com
  - Lowongan PLN semua jurusan, gaji 8 juta. Daftar di https://lokerbaru.example.com/pln
near_misses:
  - Lowongan PT KAI, daftar hanya di https://rekrutmen.kai.example.com
  - Lowongan kasir Toko Sumber Makmur, gaji UMK, CV ke sumbermakmur555@gmail.com
