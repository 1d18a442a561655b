guest-placeholder = One moment, I am checking. The result will appear in this message.
