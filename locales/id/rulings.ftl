# What a caseworker has decided about an ad. An honest ad may look just like a fake, so nothing here accuses its sender.

rule-known-fake = sedang beredar lowongan palsu yang mirip ini, jadi pastikan dulu siapa pengirimnya
    .name = Lowongan palsu yang mirip sedang beredar
    .why = Petugas menemukan sumber yang menyatakan bahwa iklan dengan kata-kata yang hampir sama itu palsu. Lowongan palsu sering menyalin iklan asli dan hanya mengganti nomor kontaknya, jadi ini bukan tuduhan kepada perusahaan atau pengirimnya. Pastikan lowongannya lewat situs perusahaan itu sendiri.
    .ask = Di mana saya bisa melihat lowongan ini di situs perusahaannya sendiri?

corrected = Koreksi: petugas meninjau hasil ini pada { $date } dan mencabut hasil sebelumnya ({ $was }). Alasannya: { $reason }
