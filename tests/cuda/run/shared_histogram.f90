integer :: text(5000), i
text = [(97 + mod(i * i + i / 7, 26), i = 1, 5000)]
print '(13i5)', (count(text == 96 + i), i = 1, 26)
print *, achar(text(1:13) - 32), achar(text(14:20))
end
