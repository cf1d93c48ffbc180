integer :: x(64, 3)
x = reshape([(mod(i**3, 47), i = 1, 192)], [64, 3])
print *, sum(x, 1), sum(x, 1)
end
