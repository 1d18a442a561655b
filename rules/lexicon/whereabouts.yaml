# Signs that the work is somewhere else than the offer says, or than it lets on.
words:
  another_country: >
    negara lain|berbeda, beda|lain negara, negara yang lain|berbeda|beda, another|different country
  # What the picture reader writes for a flag that is not Indonesia's, if it cannot tell whose it is.
  foreign_flag: 🏳
  board_and_lodging: >
    mess|mes|asrama|akomodasi dan|& makan, makan dan|& mess|mes|asrama|akomodasi, mess|mes makan, makan mess|mes,
    makan dan|& tempat tinggal, tempat tinggal dan|& makan, food|meals and|& accommodation, accommodation and|& meals|food
  air_fare: tiket pesawat|keberangkatan|berangkat|pp, tiket pulang pergi, flight|air ticket|tickets, airfare
