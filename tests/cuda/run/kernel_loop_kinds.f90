! kernel_loop_kinds.cuf as host loops.
module loop_data
  implicit none
  integer, allocatable :: table(:)
  integer :: weights(3)
  integer :: bias = 5
  integer, parameter :: primes(4) = [2, 3, 5, 7]
  type :: scaling
    integer :: times, plus
  end type
contains
  integer function twice(x)
    integer, value :: x
    twice = 2 * x
  end function
  subroutine stretch(v, by, extra)
    integer :: v(:)
    type(scaling), intent(in) :: by
    integer, optional :: extra
    integer :: i
    do i = 1, size(v)
      v(i) = v(i) * by%times + by%plus
      if (present(extra)) v(i) = v(i) + extra
    end do
  end subroutine
end module
program kernel_loop_kinds
  use loop_data
  implicit none
  integer, parameter :: n = 37
  integer :: cube_d(5, 4, 3), v_d(n), total_d
  real(8), allocatable :: x_d(:, :)
  integer :: cube(5, 4, 3), v(n), i, j, k, t, none, total, most, least, all_bits, any_bits, odd_bits
  integer(8) :: factorial, stream
  real(8) :: mean, peak
  complex :: z
  logical :: every, some, even, odd
  allocate(table(0:n), x_d(9, -2:8))
  weights = [1, 10, 100]
  cube_d = -1
  do k = 3, 1, -1
    do j = 1, 4, 3
      do i = 2, 5, 2
        t = weights(1) * i + weights(2) * j
        cube_d(i, j, k) = t + weights(3) * k
      end do
    end do
  end do
  cube = cube_d
  print '(20i4)', cube
  stream = 0
  do i = 0, n
    table(i) = twice(i) + bias + primes(mod(i, 4) + 1)
  end do
  do i = 1, n
    v_d(i) = table(i)
    do j = 1, 3
      v_d(i) = v_d(i) + j
    end do
  end do
  call stretch(v_d(4:n), scaling(2, 1))
  call stretch(v_d(2:6), scaling(1, 0), 1000)
  v = v_d
  print '(13i5)', v
  total = 1; factorial = 1; most = -5; least = 9999; all_bits = -1; any_bits = 0; odd_bits = 0
  do i = 1, 20
    total = total + v_d(i)
    factorial = factorial * i
    most = max(most, v_d(i))
    least = min(least, v_d(i))
  end do
  do i = 1, n
    all_bits = iand(all_bits, ior(v_d(i), 48))
    any_bits = ior(any_bits, v_d(i))
    odd_bits = ieor(odd_bits, v_d(i))
  end do
  print *, total, factorial, most, least, all_bits, any_bits, odd_bits
  every = .true.; some = .false.; even = .true.; odd = .false.
  do i = 1, n
    every = every .and. v_d(i) > 0
    some = some .or. v_d(i) > 1000
    even = even .eqv. v_d(i) < 1000
    odd = odd .neqv. v_d(i) > 1000
  end do
  print *, every, some, even, odd
  do j = -2, 8
    do i = 1, 9
      x_d(i, j) = 0.25d0 * i - j
    end do
  end do
  ! These reductions have no clause.
  mean = 0; peak = -1d9; z = (1, 1); some = .false.
  do j = -2, 8
    do i = 1, 9
      mean = mean + x_d(i, j) - 1
      peak = max(abs(x_d(i, j)), peak)
      z = z + cmplx(i, j)
      if (i == j) some = some .or. i == 7
    end do
  end do
  print *, mean, peak, z, some
  total_d = 100
  do i = n, 1, -3
    total_d = total_d + i
  end do
  total = total_d
  none = 0
  do i = 1, none
    total = total + 1
  end do
  do concurrent (i = 1:5, j = 1:4)
    cube_d(i, j, 1) = i * j
  end do
  cube = cube_d
  print *, total, sum(cube(:, :, 1))
end program
