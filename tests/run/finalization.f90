! The order of final procedures and defined assignments, and deep copies.
module lives
  type leaf
    integer :: id = 0
  contains
    final :: drop
    procedure :: give
    generic :: assignment(=) => give
  end type
  type base
    type(leaf) :: held
  end type
  type, extends(base) :: tree
    type(leaf), allocatable :: owned(:)
  end type
  type node
    integer :: id
    type(node), allocatable :: next
  end type
contains
  impure elemental subroutine drop(x)
    type(leaf), intent(inout) :: x
    print *, 'drop', x%id
  end
  impure elemental subroutine give(to, from)
    class(leaf), intent(inout) :: to
    class(leaf), intent(in) :: from
    print *, 'give', to%id, from%id
    to%id = from%id + 10
  end
end

use lives
type(tree) :: a, pair(2)
class(base), allocatable :: any(:)
type(node), allocatable :: list, head
a%held%id = 1
allocate(a%owned(2))
a%owned(2)%id = 3
pair = a
allocate(any, source=pair)
print *, same_type_as(any, a), extends_type_of(a%base, any)
deallocate(any)
print *, same_type_as(any, a%base)
do i = 1, 2000
  allocate(head)
  head%id = i
  call move_alloc(list, head%next)
  call move_alloc(head, list)
end do
head = list
deallocate(list)
print *, head%next%id
end
