module shapes
  implicit none
  type, abstract :: shape
    integer(1) :: tag = 3
    real(8) :: origin(2)
  contains
    procedure(area_of), deferred :: area
    procedure :: move
    procedure, nopass :: count => count_shapes
  end type
  type, extends(shape) :: circle
    integer(2) :: colour
    real :: radius
    character(3) :: label
    real, allocatable :: samples(:)
    class(shape), pointer :: next => null()
    procedure(area_of), pointer, nopass :: hook => null()
  contains
    procedure :: area => circle_area
    procedure :: copy
    generic :: assignment(=) => copy
    final :: drop, drop_many
  end type
  abstract interface
    real function area_of(s)
      import shape
      class(shape), intent(in) :: s
    end function
  end interface
contains
  subroutine move(s, by)
    class(shape), intent(inout) :: s
    real(8), intent(in) :: by
    s%origin = s%origin + by
  end subroutine
  integer function count_shapes()
    count_shapes = 1
  end function
  real function circle_area(s)
    class(circle), intent(in) :: s
    circle_area = 3 * s%radius**2
  end function
  subroutine copy(to, from)
    class(circle), intent(inout) :: to
    class(circle), intent(in) :: from
    to%radius = from%radius
  end subroutine
  subroutine drop(c)
    type(circle), intent(inout) :: c
  end subroutine
  subroutine drop_many(c)
    type(circle), intent(inout) :: c(:)
  end subroutine
end module
program demo
  use shapes
  class(shape), allocatable :: s
  integer :: i, n, a(4,3,3)
  allocate (circle :: s)
  n = 0
  a = 1
  do i = 1, 10
    if (mod(i, 2) == 0) then
      n = n + i
    else
      n = n - 1
    end if
  end do
  select case (n)
  case (1, 3:5)
    n = 0
  case (20:)
    n = 1
  end select
  select type (s)
  type is (circle)
    s%radius = 2
  class is (shape)
    n = 2
  end select
  do while (n < 5)
    n = n + 2
  end do
  print *, s%area(), a(1:3:2, :, 2:3), a(2:4, 2:3, :)
end program
