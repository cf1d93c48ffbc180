! The mask of a WHERE is shorter than the array that it guards.
program longer_mask
  implicit none
  integer :: a(6), n
  a = [1, -2, 3, -4, 5, -6]
  n = 4
  where (a(:n) < 0) a(2:) = 0 ! FAULT: shape-mismatch
end program
