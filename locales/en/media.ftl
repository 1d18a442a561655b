# How a picture or PDF was read, or why it could not be. Each continues a sentence.

cause-ocr = a machine read the text, so it may hold misreadings
cause-text_layer = a machine took the text from the PDF
cause-partly_read = only part of the text could be read
cause-no_text = no text could be made out
cause-too_large = the file is larger than 20 MB
cause-too_many_pixels = the picture is larger than 50 megapixels
cause-too_many_pages = the PDF has more than 10 pages
cause-corrupt = the file is damaged or incomplete
cause-encrypted = the PDF is locked with a password
cause-unsupported = the file is not a JPEG, PNG, WebP or PDF
cause-cannot_listen = I cannot listen to voice notes or videos
cause-download_failed = the file could not be downloaded
cause-too_slow = reading it took too long
cause-reader_failed = our picture reader is having trouble
