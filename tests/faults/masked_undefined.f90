real, allocatable :: a(:)
allocate(a(40))
a(::2) = 1
print *, sum(a(::2)), maxval(a, [(mod(i, 2) == 1, i = 1, 40)])
print *, sum(a) ! FAULT: uninitialized
end
