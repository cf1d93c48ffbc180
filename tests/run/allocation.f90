! STAT= and ERRMSG=, reallocation, overlap, and pointers.
character(40) :: why
character(:), allocatable :: words(:)
class(*), allocatable :: thing
integer, allocatable :: a(:)
integer, pointer :: p(:), q(:)
allocate(a(0:3), source=[1, 2, 3, 4])
allocate(a(2), stat=i, errmsg=why)
print *, i, why
a(1:) = a(2:0:-1)
print *, a, lbound(a)
allocate(p(6))
q => p(2:3)
deallocate(q, stat=i, errmsg=why)
print *, i, why, associated(q, p(2:3)), associated(q, p(2:4:2))
words = ['ab', 'cd']
words = 'xyz'
thing = words(1)
print *, words, storage_size(thing)
words = [character(2) :: (repeat('k', i), words(:i - 1), i = 1, 3)]
print *, words
end
