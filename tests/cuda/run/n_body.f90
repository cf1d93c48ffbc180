real(8) :: x(3, 48), v(3, 48) = 0, m(48) = 1
forall (i = 1:48) x(:, i) = [mod(i, 4), mod(i / 4, 4), i / 16]
m(5::5) = 3
do step = 1, 3
  do i = 1, 48
    do j = 1, 48
      v(:, i) = v(:, i) + 0.01d0 * m(j) * (x(:, j) - x(:, i)) / (norm2(x(:, j) - x(:, i))**2 + 0.01d0)**1.5d0
    end do
  end do
  x = x + 0.01d0 * v
end do
print '(6f10.5)', (x(:, i), v(:, i), i = 1, 48, 12)
end
