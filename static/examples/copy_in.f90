program copy_in
  real :: a(3, 4) = 1
  call twice(a(2, :), 4)  ! a row has gaps
  call twice(a(:, 2), 3)  ! a column has none
  print '(4f4.0)', (a(i, :), i = 1, 3)
end
subroutine twice(x, n)
  real :: x(n)
  do i = 1, n
    x(i) = 2 * x(i)
  end do
end
