! A subscript past an array component reads the component that follows it.
program component_subscript
  implicit none
  type cell
    sequence
    real :: corners(4), area
  end type
  type(cell) :: c
  integer :: k
  c%area = 0
  do k = 1, 5
    c%corners(k) = k ! FAULT: out-of-bounds
  end do
end program
