print *, sum([(mod(i * i, 101), i = 1, 320)])
print *, sum([(mod(i * i, 101), i = 1, 640)])
end
