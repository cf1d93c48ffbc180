! The second operand of a sum is the longer one, so no access leaves its array.
program longer_operand
  implicit none
  real, allocatable :: a(:, :), b(:, :)
  allocate (a(2, 3), b(2, 4), source=1.0)
  a = a + b ! FAULT: shape-mismatch
end program
