! A final procedure that counts as far as it is told to, or for ever.
module counters
  type :: counter
    integer(8) :: limit
  contains
    final :: count_up
  end type
contains
  subroutine count_up(it)
    type(counter) :: it
    integer(8) :: n
    n = 0
    do while (n /= it%limit)
      n = n + 1
    end do
    print *, 'counted', n
  end subroutine
end module

program final_loop
  use counters
  type(counter), allocatable :: it
  allocate(it)
  read *, it%limit
  deallocate(it)
  print *, 'done'
end
