! A five-point integer stencil swept through assumed-shape arrays.
module stencil_steps
  implicit none
contains
  subroutine sweep(old, new)
    integer, intent(in) :: old(0:, 0:)
    integer, intent(inout) :: new(0:, 0:)
    integer :: i, j
    do j = 1, ubound(old, 2) - 1
      do i = 1, ubound(old, 1) - 1
        new(i, j) = (4*old(i, j) + old(i - 1, j) + old(i + 1, j) + old(i, j - 1) + old(i, j + 1))/8
      end do
    end do
  end subroutine
end module
program stencil
  use stencil_steps
  implicit none
  integer, allocatable :: a(:, :), b(:, :)
  integer :: n, rounds, i, j, round
  integer(8) :: check
  read *, n, rounds
  allocate(a(0:n + 1, 0:n + 1), b(0:n + 1, 0:n + 1))
  do j = 0, n + 1
    do i = 0, n + 1
      a(i, j) = 1000*mod(i*i + 7*j, 251)
    end do
  end do
  b = a
  do round = 1, rounds
    call sweep(a, b)
    call sweep(b, a)
    a(1 + mod(13*round, n), 1 + mod(29*round, n)) = 900000
  end do
  check = 0
  do j = 1, n
    do i = 1, n
      check = mod(31*check + a(i, j), 1000000007_8)
    end do
  end do
  print '(a, i0)', 'checksum ', check
  deallocate(a, b)
end program
