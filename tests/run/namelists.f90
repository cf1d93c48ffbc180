! Namelist groups, derived types and defined I/O.
module namelist_types
  implicit none
  type point
    integer :: x(2) = 0
    character(2) :: tag = '-'
  end type
  type pair
    integer :: both(2) = 0
  contains
    procedure :: put, get
    generic :: write(formatted) => put
    generic :: read(formatted) => get
  end type
contains
  subroutine put(self, unit, io_type, values, status, message)
    class(pair), intent(in) :: self
    integer, intent(in) :: unit, values(:)
    character(*), intent(in) :: io_type
    integer, intent(out) :: status
    character(*), intent(inout) :: message
    write(unit, '("<",a,t4,*(1x,i0))', iostat=status) io_type, self%both, values
  end subroutine

  subroutine get(self, unit, io_type, values, status, message)
    class(pair), intent(inout) :: self
    integer, intent(in) :: unit, values(:)
    character(*), intent(in) :: io_type
    integer, intent(out) :: status
    character(*), intent(inout) :: message
    read(unit, *, iostat=status, iomsg=message) self%both
  end subroutine
end module

program namelists
  use namelist_types
  implicit none
  character(40) :: texts(10) = [character(40) :: '&other a=9/ &G A = 2*4 s="it''s" /', &
    '$g a(3:1:-2)=1,2 s(2:3)=xy $end', '&g a(2)=7,8 p%tag="a","b"/', '&g p(2)%x=,5 ! note', &
    '&g p(1)=1,2,"c" d=3,4/', '&g d=x/', '&g a(4)=1/', '&g z=1/', '&g p%y=1/', '&g a=1,2,3,4/']
  character(100) :: message
  integer, save :: a(3) = 0, i, status
  character(4), save :: s = ''
  type(point), save :: p(2)
  type(pair), save :: d
  namelist /g/ a, s, p, d
  do i = 1, size(texts)
    read(texts(i), g, iostat=status, iomsg=message)
    if (status == 0) write(*, g, delim='apostrophe')
    if (status /= 0) print '(i0,1x,a)', status, trim(message)
  end do
  write(message, '(a,dt"q"(8,9),a)') '[', d, ']'
  print *, trim(message), p, d
end program
