integer :: v(512), sorted(512)
v = [(mod(i * 7919, 1009), i = 1, 512)]
do i = 1, 512
  sorted(count(v < v(i)) + 1) = v(i)
end do
print '(16i5)', sorted(1:512:16)
print *, all(sorted(2:) >= sorted(:511))
end
