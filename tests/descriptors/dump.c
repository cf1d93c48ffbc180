/* Prints the descriptor that Fortran passes, with its address as an offset into the array. */
#include <stdio.h>

#include "ISO_Fortran_binding.h"

static char *origin;

void origin_(char **address) { origin = *address; }

void dump(const CFI_cdesc_t *d) {
  printf("%td %zu %d %d %d %d %d", (char *)d->base_addr - origin, d->elem_len, d->version, d->rank,
         d->type, d->attribute, d->extra);
  for (int i = 0; i < d->rank; i++)
    printf(" %td %td %td", d->dim[i].lower_bound, d->dim[i].extent, d->dim[i].sm);
  putchar('\n');
}
