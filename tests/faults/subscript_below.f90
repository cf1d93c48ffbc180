! A column subscript below its declared bound, at an address inside the array.
program subscript_below
  implicit none
  integer :: table(0:2, 3), j
  do j = 3, 1, -1
    table(j - 2, j + 1 - j / 3) = j ! FAULT: out-of-bounds
  end do
end program
