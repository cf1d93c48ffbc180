! Euclid's algorithm runs one round too long.
program remainder_by_zero
  implicit none
  integer :: a, b, rest
  a = 12
  b = 18
  do while (a /= 0)
    rest = mod(a, b) ! FAULT: division-by-zero
    a = b
    b = rest
  end do
end program
