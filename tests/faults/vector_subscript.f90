! One entry of a permutation is out of range.
program vector_subscript
  implicit none
  integer :: order(3), values(3), sorted(3)
  order = [3, 1, 4]
  values = [10, 20, 30]
  sorted = values(order) ! FAULT: out-of-bounds
end program
