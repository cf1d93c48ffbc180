print '(12i4)', (3 * i, i = 1, 10), -1, -1
print *, 0, .true., .true.
! CUDA's number for an invalid configuration, which is only given once.
print *, 9
print *, 0
end
