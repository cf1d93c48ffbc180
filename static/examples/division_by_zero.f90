program division_by_zero
  integer :: marks(3) = [2, 4, 3]
  n = count(marks > 5)
  print *, sum(marks, marks > 5) / n  ! FAULT: division-by-zero
end
