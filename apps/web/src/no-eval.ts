import * as z from 'zod';

// This file must be imported first. Otherwise zod tries eval, which the CSP reports as a violation.
z.config({ jitless: true });
