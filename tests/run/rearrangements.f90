! The transformational intrinsics, on sections.
integer :: a(2, 3) = reshape([1, 2, 3, 4, 5, 6], [2, 3]), v(3) = [1, -1, 4]
print '(20i3)', cshift(a, v(:2), 2), eoshift(a, v, 10*v), eoshift(v, -1)
print '(20i3)', reshape(v, [2, 4], a(1, :2), [2, 1]), spread(a(2, :), 1, 2), transpose(a)
print '(20i3)', pack(a, a > 4, v), unpack(v, a < 3, 0), transfer(v(::2), 0_2, 4)
end
