import * as z from 'zod';

// Imported first. zod would otherwise probe for eval, which the CSP reports as a violation.
z.config({ jitless: true });
