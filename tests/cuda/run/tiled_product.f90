real(8) :: a(19, 21), b(21, 13), c(19, 13)
a = reshape([(mod(i, 9) - 4, i = 1, size(a))], shape(a))
b = reshape([(mod(i, 7) - 2, i = 1, size(b))], shape(b))
c = matmul(a, b)
print '(13f6.0)', c(1, :), c(19, :)
c(1:10, :) = c(1:19:2, :)
print '(13f6.0)', c(10, :), sum(c)
end
